# The rules name these controls in their METADATA.
key: owasp_2025
name: OWASP Top 10:2025
label: OWASP 2025
remark: Configuration shows only part of each risk; much of it lies in application code. The mapping to rules is model-labelled.
controls:
  - {id: A01, title: Broken Access Control, remark: "2021: A01, A10"}
  - {id: A02, title: Security Misconfiguration, remark: "2021: A05"}
  - {id: A03, title: Software Supply Chain Failures, remark: "2021: A06"}
  - {id: A04, title: Cryptographic Failures, remark: "2021: A02"}
  - {id: A05, title: Injection, remark: "2021: A03"}
  - {id: A06, title: Insecure Design, remark: "2021: A04"}
  - {id: A07, title: Authentication Failures, remark: "2021: A07"}
  - {id: A08, title: Software or Data Integrity Failures, remark: "2021: A08"}
  - {id: A09, title: Security Logging and Alerting Failures, remark: "2021: A09"}
  - {id: A10, title: Mishandling of Exceptional Conditions, remark: new in 2025}
