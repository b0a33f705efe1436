- set:
    data.logConfig.flowSampling: 1
  risks:
    cost: flow logs are billed by volume
