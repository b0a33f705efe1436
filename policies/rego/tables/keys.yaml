# Written by tools/facts. Do not edit.
# Where each type names a Cloud KMS key, for keys.location. Other types are searched for the name of one.
"*": [{path: data, find: keys}]
accessapproval.googleapis.com/AccessApprovalSettings: [data.activeKeyVersion]
aiplatform.googleapis.com/AgentAnomalyDetectionScope: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/BatchPredictionJob: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/CachedContent: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/CustomJob: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Dataset: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/DeploymentResourcePool: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Endpoint: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/EvaluationMetric: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/FeatureOnlineStore: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Featurestore: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/HyperparameterTuningJob: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Index: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/IndexEndpoint: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/MetadataStore: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Model: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/NotebookExecutionJob: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/NotebookRuntime: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/NotebookRuntimeTemplate: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/PersistentResource: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/PipelineJob: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/RagCorpus: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/ReasoningEngine: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/Schedule:
  - data.createNotebookExecutionJobRequest.notebookExecutionJob.encryptionSpec.kmsKeyName
  - data.createPipelineJobRequest.pipelineJob.encryptionSpec.kmsKeyName
aiplatform.googleapis.com/Tensorboard: [data.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/TrainingPipeline: [data.encryptionSpec.kmsKeyName, data.modelToUpload.encryptionSpec.kmsKeyName]
aiplatform.googleapis.com/TuningJob: [data.encryptionSpec.kmsKeyName]
alloydb.googleapis.com/Backup: [data.encryptionConfig.kmsKeyName]
alloydb.googleapis.com/Cluster:
  - data.automatedBackupPolicy.encryptionConfig.kmsKeyName
  - data.continuousBackupConfig.encryptionConfig.kmsKeyName
  - data.encryptionConfig.kmsKeyName
analyticshub.googleapis.com/QueryTemplate: [data.encryptionConfiguration.kmsKeyName]
apigee.googleapis.com/Instance: [data.diskEncryptionKeyName]
apigee.googleapis.com/Organization:
  - data.apiConsumerDataEncryptionKeyName
  - data.controlPlaneEncryptionKeyName
  - data.runtimeDatabaseEncryptionKeyName
apihub.googleapis.com/ApiHubInstance: [data.config.cmekKeyName]
appengine.googleapis.com/Version: [data.resources.kmsKeyReference]
artifactregistry.googleapis.com/Repository: [data.kmsKeyName]
backupdr.googleapis.com/Backup: [data.computeInstanceBackupProperties.disk.*.diskEncryptionKey.kmsKeyName, data.kmsKeyVersions.*]
backupdr.googleapis.com/BackupVault: [data.encryptionConfig.kmsKeyName]
backupdr.googleapis.com/RestoreWorkload:
  - data.computeInstanceRestoreProperties.disks.*.diskEncryptionKey.kmsKeyName
  - data.computeInstanceRestoreProperties.instanceEncryptionKey.kmsKeyName
  - data.diskRestoreProperties.diskEncryptionKey.kmsKeyName
batch.googleapis.com/Job:
  - data.taskGroups.*.taskEnvironments.*.encryptedVariables.keyName
  - data.taskGroups.*.taskSpec.environment.encryptedVariables.keyName
  - data.taskGroups.*.taskSpec.runnables.*.environment.encryptedVariables.keyName
bigquery.googleapis.com/Dataset: [data.defaultEncryptionConfiguration.kmsKeyName, data.replicas.*.replicaOptions.defaultKmsKeyName]
bigquery.googleapis.com/Job:
  - data.configuration.copy.destinationEncryptionConfiguration.kmsKeyName
  - data.configuration.load.destinationEncryptionConfiguration.kmsKeyName
  - data.configuration.query.destinationEncryptionConfiguration.kmsKeyName
bigquery.googleapis.com/Model: [data.encryptionConfiguration.kmsKeyName]
bigquery.googleapis.com/Table: [data.encryptionConfiguration.kmsKeyName]
bigqueryconnection.googleapis.com/Connection: [data.kmsKeyName]
bigquerydatatransfer.googleapis.com/TransferConfig: [data.encryptionConfiguration.kmsKeyName]
bigtableadmin.googleapis.com/Backup: [data.encryptionInfo.kmsKeyVersion]
bigtableadmin.googleapis.com/Cluster: [data.encryptionConfig.kmsKeyName]
bigtableadmin.googleapis.com/Instance: [data.clusters.*.encryptionConfig.kmsKeyName]
bigtableadmin.googleapis.com/Table: [data.clusterStates.*.encryptionInfo.*.kmsKeyVersion]
cloudaicompanion.googleapis.com/CodeRepositoryIndex: [data.kmsKey]
cloudbuild.googleapis.com/BuildTrigger: [data.build.availableSecrets.inline.*.kmsKeyName, data.build.secrets.*.kmsKeyName]
cloudfunctions.googleapis.com/CloudFunction: [data.kmsKeyName]
cloudfunctions.googleapis.com/Function: [data.kmsKeyName]
cloudkms.googleapis.com/KeyRing: [location]
composer.googleapis.com/Environment: [data.config.encryptionConfig.kmsKeyName]
compute.googleapis.com/Disk: [data.diskEncryptionKey.kmsKeyName]
compute.googleapis.com/Image: [data.imageEncryptionKey.kmsKeyName]
compute.googleapis.com/Instance: [data.disks.*.diskEncryptionKey.kmsKeyName, data.instanceEncryptionKey.kmsKeyName]
compute.googleapis.com/InstanceGroupManager: [data.instanceFlexibilityPolicy.instanceSelections.*.disks.*.diskEncryptionKey.kmsKeyName]
compute.googleapis.com/InstanceTemplate: [data.properties.disks.*.diskEncryptionKey.kmsKeyName]
compute.googleapis.com/MachineImage: [data.machineImageEncryptionKey.kmsKeyName]
compute.googleapis.com/Snapshot: [data.snapshotEncryptionKey.kmsKeyName]
connectors.googleapis.com/Connection:
  - data.authConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.configVariables.*.encryptionKeyValue.kmsKeyName
  - data.euaOauthAuthConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.eventingConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.eventingConfig.authConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.eventingConfig.listenerAuthConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.eventingConfig.sslConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
  - data.sslConfig.additionalVariables.*.encryptionKeyValue.kmsKeyName
contactcenterinsights.googleapis.com/EncryptionSpec: [data.kmsKey]
container.googleapis.com/Cluster:
  - data.autoscaling.autoprovisioningNodePoolDefaults.bootDiskKmsKey
  - data.databaseEncryption.keyName
  - data.nodeConfig.bootDiskKmsKey
  - data.nodePools.*.config.bootDiskKmsKey
  - data.userManagedKeysConfig.controlPlaneDiskEncryptionKey
  - data.userManagedKeysConfig.gkeopsEtcdBackupEncryptionKey
container.googleapis.com/NodePool: [data.config.bootDiskKmsKey]
contentwarehouse.googleapis.com/Location: [data.kmsKey]
dataflow.googleapis.com/Job: [data.environment.serviceKmsKeyName]
dataform.googleapis.com/Config: [data.defaultKmsKeyName]
dataform.googleapis.com/Repository: [data.kmsKeyName]
datafusion.googleapis.com/Instance: [data.cryptoKeyConfig.keyReference]
datamigration.googleapis.com/ConnectionProfile: [data.alloydb.settings.encryptionConfig.kmsKeyName, data.cloudsql.settings.cmekKeyName]
datamigration.googleapis.com/MigrationJob: [data.cmekKeyName]
datapipelines.googleapis.com/Pipeline:
  - data.workload.dataflowFlexTemplateRequest.launchParameter.environment.kmsKeyName
  - data.workload.dataflowLaunchTemplateRequest.launchParameters.environment.kmsKeyName
dataplex.googleapis.com/Task: [data.executionSpec.kmsKey]
dataproc.googleapis.com/Batch: [data.environmentConfig.executionConfig.kmsKey]
dataproc.googleapis.com/Cluster:
  - data.config.encryptionConfig.gcePdKmsKeyName
  - data.config.securityConfig.kerberosConfig.kmsKeyUri
  - data.config.encryptionConfig.kmsKey
  - data.config.gkeClusterConfig.nodePoolTarget.*.nodePoolConfig.config.bootDiskKmsKey
  - data.virtualClusterConfig.kubernetesClusterConfig.gkeClusterConfig.nodePoolTarget.*.nodePoolConfig.config.bootDiskKmsKey
dataproc.googleapis.com/Session: [data.environmentConfig.executionConfig.kmsKey]
dataproc.googleapis.com/SessionTemplate: [data.environmentConfig.executionConfig.kmsKey]
dataproc.googleapis.com/WorkflowTemplate:
  - data.encryptionConfig.kmsKey
  - data.placement.managedCluster.config.encryptionConfig.gcePdKmsKeyName
  - data.placement.managedCluster.config.securityConfig.kerberosConfig.kmsKey
  - data.placement.managedCluster.config.encryptionConfig.kmsKey
  - data.placement.managedCluster.config.gkeClusterConfig.nodePoolTarget.*.nodePoolConfig.config.bootDiskKmsKey
  - data.placement.managedCluster.config.securityConfig.kerberosConfig.kmsKeyUri
datastream.googleapis.com/Stream:
  - data.customerManagedEncryptionKey
  - data.destinationConfig.bigqueryDestinationConfig.sourceHierarchyDatasets.datasetTemplate.kmsKeyName
developerconnect.googleapis.com/Connection: [data.cryptoKeyConfig.keyReference]
dialogflow.googleapis.com/EncryptionSpec: [data.kmsKey]
discoveryengine.googleapis.com/CmekConfig: [data.kmsKey, data.singleRegionKeys.*.kmsKey]
discoveryengine.googleapis.com/DataConnector: [data.kmsKeyName]
discoveryengine.googleapis.com/DataStore: [data.kmsKeyName, data.cmekConfig.kmsKey]
discoveryengine.googleapis.com/Engine: [data.cmekConfig.kmsKey, data.cmekConfig.singleRegionKeys.*.kmsKey]
dlp.googleapis.com/DeidentifyTemplate:
  - data.deidentifyConfig.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.infoTypeTransformations.transformations.*.primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.infoTypeTransformations.transformations.*.primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.infoTypeTransformations.transformations.*.primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.primitiveTransformation.cryptoDeterministicConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.primitiveTransformation.cryptoHashConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.primitiveTransformation.cryptoReplaceFfxFpeConfig.cryptoKey.kmsWrapped.cryptoKeyName
  - data.deidentifyConfig.recordTransformations.fieldTransformations.*.primitiveTransformation.dateShiftConfig.cryptoKey.kmsWrapped.cryptoKeyName
documentai.googleapis.com/Processor: [data.kmsKeyName]
edgecontainer.googleapis.com/Cluster: [data.controlPlaneEncryption.kmsKey]
edgecontainer.googleapis.com/NodePool: [data.localDiskEncryption.kmsKey]
eventarc.googleapis.com/Channel: [data.cryptoKeyName]
eventarc.googleapis.com/GoogleApiSource: [data.cryptoKeyName]
eventarc.googleapis.com/GoogleChannelConfig: [data.cryptoKeyName]
eventarc.googleapis.com/MessageBus: [data.cryptoKeyName]
eventarc.googleapis.com/Pipeline: [data.cryptoKeyName]
file.googleapis.com/Backup: [data.kmsKey]
file.googleapis.com/Instance: [data.kmsKeyName]
firestore.googleapis.com/Database: [data.cmekConfig.kmsKeyName]
gkebackup.googleapis.com/Backup: [data.encryptionKey.gcpKmsEncryptionKey]
gkebackup.googleapis.com/BackupPlan: [data.backupConfig.encryptionKey.gcpKmsEncryptionKey]
google_apihub_api_hub_instance: [data.config.*.cmek_key_name]
google_backup_dr_backup_vault: [data.encryption_config.*.kms_key_name]
google_backup_dr_restore_workload:
  - data.compute_instance_restore_properties.*.disks.*.disk_encryption_key.*.kms_key_name
  - data.compute_instance_restore_properties.*.instance_encryption_key.*.kms_key_name
  - data.disk_restore_properties.*.disk_encryption_key.*.kms_key_name
google_bigquery_connection: [data.kms_key_name]
google_bigquery_data_transfer_config: [data.encryption_configuration.*.kms_key_name]
google_bigquery_job:
  - data.copy.*.destination_encryption_configuration.*.kms_key_name
  - data.load.*.destination_encryption_configuration.*.kms_key_name
  - data.query.*.destination_encryption_configuration.*.kms_key_name
google_cloudbuild_trigger: [data.build.*.secret.*.kms_key_name]
google_contact_center_insights_encryption_spec: [data.kms_key]
google_data_loss_prevention_deidentify_template:
  - data.deidentify_config.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_deterministic_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_hash_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_replace_ffx_fpe_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.info_type_transformations.*.transformations.*.primitive_transformation.*.date_shift_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_deterministic_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_hash_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.info_type_transformations.*.transformations.*.primitive_transformation.*.crypto_replace_ffx_fpe_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.info_type_transformations.*.transformations.*.primitive_transformation.*.date_shift_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.primitive_transformation.*.crypto_deterministic_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.primitive_transformation.*.crypto_hash_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.primitive_transformation.*.crypto_replace_ffx_fpe_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
  - data.deidentify_config.*.record_transformations.*.field_transformations.*.primitive_transformation.*.date_shift_config.*.crypto_key.*.kms_wrapped.*.crypto_key_name
google_data_pipeline_pipeline:
  - data.workload.*.dataflow_flex_template_request.*.launch_parameter.*.environment.*.kms_key_name
  - data.workload.*.dataflow_launch_template_request.*.launch_parameters.*.environment.*.kms_key_name
google_database_migration_service_connection_profile: [data.cloudsql.*.settings.*.cmek_key_name]
google_dataplex_task: [data.execution_spec.*.kms_key]
google_dataproc_session_template: [data.environment_config.*.execution_config.*.kms_key]
google_developer_connect_connection: [data.crypto_key_config.*.key_reference]
google_dialogflow_encryption_spec: [data.encryption_spec.*.kms_key]
google_discovery_engine_cmek_config: [data.kms_key, data.single_region_keys.*.kms_key]
google_discovery_engine_data_connector: [data.kms_key_name]
google_discovery_engine_data_store: [data.kms_key_name]
google_discovery_engine_search_engine: [data.kms_key_name]
google_document_ai_warehouse_location: [data.kmsKey]
google_edgecontainer_cluster: [data.control_plane_encryption.*.kms_key]
google_edgecontainer_node_pool: [data.local_disk_encryption.*.kms_key]
google_eventarc_channel: [data.crypto_key_name]
google_eventarc_google_api_source: [data.crypto_key_name]
google_eventarc_google_channel_config: [data.crypto_key_name]
google_eventarc_message_bus: [data.crypto_key_name]
google_eventarc_pipeline: [data.crypto_key_name]
google_gemini_code_repository_index: [data.kms_key]
google_gke_backup_backup_plan: [data.backup_config.*.encryption_key.*.gcp_kms_encryption_key]
google_healthcare_dataset: [data.encryption_spec.*.kms_key_name]
google_integration_connectors_connection:
  - data.auth_config.*.additional_variable.*.encryption_key_value.*.kms_key_name
  - data.config_variable.*.encryption_key_value.*.kms_key_name
  - data.eventing_config.*.additional_variable.*.encryption_key_value.*.kms_key_name
  - data.eventing_config.*.auth_config.*.additional_variable.*.encryption_key_value.*.kms_key_name
  - data.ssl_config.*.additional_variable.*.encryption_key_value.*.kms_key_name
google_integrations_client: [data.cloud_kms_config.*.kms_location]
google_kms_secret_ciphertext: [data.crypto_key]
google_lustre_instance: [data.kms_key]
google_managed_kafka_cluster: [data.gcp_config.*.kms_key]
google_netapp_backup_vault: [data.kms_config]
google_netapp_kmsconfig: [data.crypto_key_name]
google_netapp_storage_pool: [data.kms_config]
google_notebooks_runtime: [data.virtualMachine.virtualMachineConfig.encryptionConfig.kmsKey]
google_parameter_manager_parameter: [data.kms_key]
google_parameter_manager_regional_parameter: [data.kms_key]
google_privateca_ca_pool: [data.encryption_spec.*.cloud_kms_key]
google_privateca_certificate_authority: [data.key_spec.*.cloud_kms_key_version]
google_secure_source_manager_instance: [data.kms_key]
google_storage_batch_operations_job: [data.rewrite_object.*.kms_key]
google_storage_bucket_object: [data.kms_key_name]
google_vector_search_collection: [data.encryption_spec.*.crypto_key_name]
google_workflows_workflow: [data.crypto_key_name]
google_workstations_workstation_config: [data.encryption_key.*.kms_key]
healthcare.googleapis.com/Dataset: [data.encryptionSpec.kmsKeyName]
healthcare.googleapis.com/FhirStore:
  - data.streamConfigs.*.deidentifiedStoreDestination.config.text.additionalTransformations.*.cryptoHashConfig.kmsWrapped.cryptoKey
  - data.streamConfigs.*.deidentifiedStoreDestination.config.text.additionalTransformations.*.dateShiftConfig.kmsWrapped.cryptoKey
  - data.streamConfigs.*.deidentifiedStoreDestination.config.text.transformations.*.cryptoHashConfig.kmsWrapped.cryptoKey
  - data.streamConfigs.*.deidentifiedStoreDestination.config.text.transformations.*.dateShiftConfig.kmsWrapped.cryptoKey
integrations.googleapis.com/Client: [data.cloudKmsConfig.kmsLocation]
logging.googleapis.com/LogBucket: [data.cmekSettings.kmsKeyName]
logging.googleapis.com/Settings: [data.kmsKeyName]
looker.googleapis.com/Instance: [data.encryptionConfig.kmsKeyName, data.periodicExportConfig.kmsKey]
lustre.googleapis.com/Instance: [data.kmsKey]
managedkafka.googleapis.com/Cluster: [data.gcpConfig.kmsKey]
memorystore.googleapis.com/Instance: [data.kmsKey]
metastore.googleapis.com/Backup: [data.serviceRevision.encryptionConfig.kmsKey]
metastore.googleapis.com/Service: [data.encryptionConfig.kmsKey]
netapp.googleapis.com/BackupVault: [data.kmsConfig]
netapp.googleapis.com/KmsConfig: [data.cryptoKeyName]
netapp.googleapis.com/StoragePool: [data.kmsConfig]
netapp.googleapis.com/Volume: [data.kmsConfig]
networksecurity.googleapis.com/FirewallEndpoint: [data.kmsKey]
networkservices.googleapis.com/WasmPlugin: [data.kmsKeyName]
notebooks.googleapis.com/Instance: [data.gceSetup.bootDisk.kmsKey, data.gceSetup.dataDisks.*.kmsKey, data.kmsKey]
notebooks.googleapis.com/Runtime: [data.virtualMachine.virtualMachineConfig.encryptionConfig.kmsKey]
oracledatabase.googleapis.com/AutonomousDatabase: [data.properties.encryptionKey.kmsKey]
parametermanager.googleapis.com/Parameter: [data.kmsKey]
parametermanager.googleapis.com/ParameterVersion: [data.kmsKeyVersion]
privateca.googleapis.com/CaPool: [data.encryptionSpec.cloudKmsKey]
privateca.googleapis.com/CertificateAuthority: [data.keySpec.cloudKmsKeyVersion]
pubsub.googleapis.com/Topic: [data.kmsKeyName]
redis.googleapis.com/Cluster: [data.kmsKey]
redis.googleapis.com/Instance: [data.customerManagedKey]
run.googleapis.com/Job:
  - {path: data.spec.template.metadata.annotations, key: run.googleapis.com/encryption-key}
  - data.template.template.encryptionKey
run.googleapis.com/Service:
  - {path: data.spec.template.metadata.annotations, key: run.googleapis.com/encryption-key}
  - data.template.encryptionKey
run.googleapis.com/WorkerPool:
  - {path: data.spec.template.metadata.annotations, key: run.googleapis.com/encryption-key}
  - data.template.encryptionKey
secretmanager.googleapis.com/Secret:
  - data.customerManagedEncryption.kmsKeyName
  - data.replication.automatic.customerManagedEncryption.kmsKeyName
  - data.replication.userManaged.replicas.*.customerManagedEncryption.kmsKeyName
secretmanager.googleapis.com/SecretVersion:
  - data.customerManagedEncryption.kmsKeyVersionName
  - data.replicationStatus.automatic.customerManagedEncryption.kmsKeyVersionName
  - data.replicationStatus.userManaged.replicas.*.customerManagedEncryption.kmsKeyVersionName
securesourcemanager.googleapis.com/Instance: [data.kmsKey]
spanner.googleapis.com/Backup: [data.encryptionInfo.kmsKeyVersion]
spanner.googleapis.com/BackupSchedule: [data.encryptionConfig.kmsKeyName, data.encryptionConfig.kmsKeyNames.*]
spanner.googleapis.com/Database: [data.encryptionConfig.kmsKeyName, data.encryptionConfig.kmsKeyNames.*]
sqladmin.googleapis.com/Backup: [data.kmsKey]
sqladmin.googleapis.com/BackupRun: [data.diskEncryptionConfiguration.kmsKeyName]
sqladmin.googleapis.com/Instance: [data.diskEncryptionConfiguration.kmsKeyName]
storage.googleapis.com/Bucket: [data.encryption.defaultKmsKeyName]
storage.googleapis.com/Object: [data.kmsKeyName]
storagebatchoperations.googleapis.com/Job: [data.rewriteObject.kmsKey]
tpu.googleapis.com/Node: [data.bootDiskConfig.customerEncryptionKey.kmsKeyName]
tpu.googleapis.com/QueuedResource: [data.tpu.nodeSpec.*.node.bootDiskConfig.customerEncryptionKey.kmsKeyName]
vectorsearch.googleapis.com/Collection: [data.encryptionSpec.cryptoKeyName]
vmwareengine.googleapis.com/PrivateCloud: [data.encryptionConfig.cryptoKeyName]
workflows.googleapis.com/Workflow: [data.cryptoKeyName]
workstations.googleapis.com/Workstation: [data.kmsKey]
workstations.googleapis.com/WorkstationConfig: [data.encryptionKey.kmsKey]
