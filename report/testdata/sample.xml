<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Bailiwick" tests="17" failures="5" errors="1" skipped="8">
  <testsuite name="coverage" tests="7" failures="0" errors="1" skipped="5">
    <testcase classname="coverage" name="resources were judged">
      <system-out>Judged 11 of 14 resources, with 4 rules (data-residency, owasp; boundary eu). Not checked: 3 resources of 2 types that no chosen rule covers.</system-out>
    </testcase>
    <testcase classname="coverage" name="expired waiver: keys.rotation on google_kms_crypto_key.data in infra/prod (data-team)">
      <skipped message="keys.rotation on google_kms_crypto_key.data in infra/prod (data-team) expired on 2026-12-01, and no longer waives 1 finding"></skipped>
    </testcase>
    <testcase classname="coverage" name="gap: projects/legacy">
      <skipped message="permission denied. Accepted: no access by contract.">permission denied. Accepted: no access by contract.</skipped>
    </testcase>
    <testcase classname="coverage" name="gap: module.vpc in infra/prod">
      <error message="infra/prod/main.tf:60: the module is not downloaded. To cure it: run terraform init.">infra/prod/main.tf:60: the module is not downloaded. To cure it: run terraform init.</error>
    </testcase>
    <testcase classname="coverage" name="left out: skip test">
      <skipped message="the filter --skip test leaves out what it matches"></skipped>
    </testcase>
    <testcase classname="coverage" name="left out: rule compute.serial_port">
      <skipped message="the rule compute.serial_port is switched off"></skipped>
    </testcase>
    <testcase classname="coverage" name="left out: scope projects/helth">
      <skipped message="the scope for projects/helth matches nothing in this input (boundary de)"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="alerts.firewall" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="alerts.firewall" name="google_project.shop in infra/prod">
      <skipped message="unknown: no alert for it is declared here">no alert for it is declared here&#xA;project shop&#xA;id 00ea1a919c2d2a8848de6388</skipped>
    </testcase>
  </testsuite>
  <testsuite name="keys.public" tests="1" failures="1" errors="0" skipped="0">
    <testcase classname="keys.public" name="//cloudkms.googleapis.com/projects/vault/locations/eu/keyRings/r/cryptoKeys/k">
      <failure type="critical" message="allUsers holds roles/cloudkms.cryptoKeyDecrypter">allUsers holds roles/cloudkms.cryptoKeyDecrypter&#xA;project vault&#xA;folder folders/21&#xA;owner vault-team&#xA;id 94618e0c2df58d95df56fa32</failure>
    </testcase>
    <system-out>Fix: Remove `allUsers` from the policy.</system-out>
  </testsuite>
  <testsuite name="keys.rotation" tests="2" failures="1" errors="0" skipped="0">
    <testcase classname="keys.rotation" name="google_kms_crypto_key.data in infra/prod (blue)" file="infra/prod/main.tf" line="51">
      <failure type="medium" message="rotates every 365 days; the most allowed is 90">rotates every 365 days; the most allowed is 90&#xA;infra/prod/main.tf:51&#xA;project shop&#xA;first_seen 2026-12-03T02:00:00Z&#xA;id 2e446026475aaabacfe5b36d</failure>
    </testcase>
    <testcase classname="keys.rotation" name="resources that pass">
      <system-out>1 pass</system-out>
    </testcase>
    <system-out>Fix: Set `rotation_period = &#34;7776000s&#34;`.</system-out>
  </testsuite>
  <testsuite name="keys.version_age" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="keys.version_age" name="not run">
      <skipped message="only an inventory shows it"></skipped>
    </testcase>
  </testsuite>
  <testsuite name="residency.location" tests="5" failures="3" errors="0" skipped="1">
    <testcase classname="residency.location" name="google_storage_bucket.tmp in infra/prod" file="infra/prod/main.tf" line="8">
      <failure type="high" message="unknown: its location is unknown: var.region has no value">its location is unknown: var.region has no value&#xA;infra/prod/main.tf:8&#xA;project shop&#xA;id 87d132858864669b8a0917fa</failure>
    </testcase>
    <testcase classname="residency.location" name="module.cdn.google_storage_bucket.assets in infra/prod" file="infra/prod/main.tf" line="40">
      <skipped message="waived until 2027-06-30 by web-team: public images only. keeps data in us, outside eu">keeps data in us, outside eu&#xA;infra/prod/main.tf:40&#xA;project shop&#xA;id d9ec343133efa3dc84ed59d5</skipped>
    </testcase>
    <testcase classname="residency.location" name="module.store.google_storage_bucket.b[&#34;logs&#34;] in infra/prod" file="modules/store/main.tf" line="12">
      <failure type="high" message="keeps data in europe-west2 (London, GB), outside eu">keeps data in europe-west2 (London, GB), outside eu&#xA;modules/store/main.tf:12&#xA;infra/prod/main.tf:30 called here as module.store&#xA;infra/prod/prod.auto.tfvars:2 the value of var.location&#xA;project shop&#xA;id 63910549cee33a190801b981</failure>
    </testcase>
    <testcase classname="residency.location" name="module.store.google_storage_bucket.b[&#34;mail&#34;] in infra/prod" file="modules/store/main.tf" line="12">
      <failure type="high" message="keeps data in europe-west2 (London, GB), outside eu">keeps data in europe-west2 (London, GB), outside eu&#xA;modules/store/main.tf:12&#xA;infra/prod/main.tf:30 called here as module.store&#xA;infra/prod/prod.auto.tfvars:2 the value of var.location&#xA;project shop&#xA;id 10f41c542e0980f78988efb8</failure>
    </testcase>
    <testcase classname="residency.location" name="resources that pass">
      <system-out>4 pass</system-out>
    </testcase>
    <system-out>Fix: Choose a region or multi-region that lies wholly inside the boundary, for the resource itself and for its replicas and backups.</system-out>
  </testsuite>
</testsuites>
