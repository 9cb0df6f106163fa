# Each scheme beside its twin, which is the same plugin under another id.
name: noise
studies:
  - schemes:
      [elgamal, bgw05-special, bgw05-general, gw09-semistatic, waters09,
       twin-elgamal, twin-bgw05-special, twin-bgw05-general, twin-gw09-semistatic, twin-waters09]
    curves: [BN254]
    users: [100, 1K, 10K]
    recipients: [1%, 10%, 50%]
  - {schemes: [algebra], curves: [BN254], length: [1], chosen: [1], operations: [empty]}
