- expect: fail
  name: //compute.googleapis.com/projects/demo/regions/europe-west1/targetHttpsProxies/fail
  type: compute.googleapis.com/TargetHttpsProxy
  data: {urlMap: 'https://www.googleapis.com/compute/v1/projects/demo/regions/europe-west1/urlMaps/web'}
- name: //compute.googleapis.com/projects/demo/regions/europe-west1/forwardingRules/to-fail
  type: compute.googleapis.com/ForwardingRule
  data:
    loadBalancingScheme: INTERNAL_MANAGED
    target: https://www.googleapis.com/compute/v1/projects/demo/regions/europe-west1/targetHttpsProxies/fail
- expect: pass
  name: //compute.googleapis.com/projects/demo/regions/europe-west1/targetHttpsProxies/pass
  type: compute.googleapis.com/TargetHttpsProxy
  data: {sslPolicy: 'https://www.googleapis.com/compute/v1/projects/demo/regions/europe-west1/sslPolicies/modern'}
- name: //compute.googleapis.com/projects/demo/regions/europe-west1/forwardingRules/to-pass
  type: compute.googleapis.com/ForwardingRule
  data:
    loadBalancingScheme: INTERNAL_MANAGED
    target: https://www.googleapis.com/compute/v1/projects/demo/regions/europe-west1/targetHttpsProxies/pass
