rules:
  iam.outside_account: {domains: [example.com]}
