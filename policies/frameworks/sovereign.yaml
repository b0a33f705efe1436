name: Sovereignty
remark: Each rule of the baseline is a control.
also: [gdpr]
