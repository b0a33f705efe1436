- expect: fail
  name: //compute.googleapis.com/projects/demo/regions/europe-west1/subnetworks/fail
  type: compute.googleapis.com/Subnetwork
  data:
    network: https://www.googleapis.com/compute/v1/projects/demo/global/networks/main
    purpose: PRIVATE
    logConfig: {enable: true, flowSampling: 0.01, aggregationInterval: INTERVAL_5_SEC, metadata: INCLUDE_ALL_METADATA}
- expect: pass
  name: //compute.googleapis.com/projects/demo/regions/europe-west1/subnetworks/pass
  type: compute.googleapis.com/Subnetwork
  data:
    network: https://www.googleapis.com/compute/v1/projects/demo/global/networks/main
    purpose: PRIVATE
    logConfig: {enable: true, flowSampling: 1, aggregationInterval: INTERVAL_5_SEC, metadata: INCLUDE_ALL_METADATA}
