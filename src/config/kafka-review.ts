import {
  type Cluster,
  type Config,
  defaultCluster,
  type Format,
  type RegistryFormat,
  type Remark,
} from './config.js'

export function isRegistryFormat(format: Format | undefined): format is RegistryFormat {
  return format !== undefined && format !== 'json' && format !== 'string'
}

/** Why a cluster's schema registry cannot be used, as words that follow the cluster's name. */
export function registryFault({
  schema_registry_url: url,
  schema_registry = {},
}: Cluster): string | undefined {
  const { auth, basic_auth: login, ssl } = schema_registry
  if (!url) return 'has no schema_registry_url, which avro, protobuf and json_schema need'
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url) || /,\s*https?:/i.test(url))
    return 'has a schema_registry_url that is not one http or https URL'
  if (auth === 'basic' && !login?.username)
    return 'has schema_registry.auth "basic", and no basic_auth with a username'
  if (auth === 'mtls' && !ssl?.certificate_location)
    return 'has schema_registry.auth "mtls", and no ssl with a certificate_location'
  if (ssl?.certificate_location && !/^https/i.test(url))
    return 'has a client certificate for its schema registry, whose URL is not https'
  return undefined
}

export function reviewRegistries({ kafka }: Config): { errors: Remark[]; warnings: Remark[] } {
  const topics = Object.entries(kafka.topics).map(([name, topic]) => {
    const cluster = kafka.clusters[topic.cluster ?? defaultCluster(kafka) ?? '']
    const formats = [topic.value_format ?? cluster?.value_format, topic.key_format ?? cluster?.key_format]
    return { name, topic, cluster, usesRegistry: formats.some(isRegistryFormat) }
  })
  const errors = Object.entries(kafka.clusters).flatMap(([name, cluster]) => {
    const isUsed =
      Boolean(cluster.schema_registry_url) ||
      cluster.schema_registry?.auth !== undefined ||
      [cluster.value_format, cluster.key_format].some(isRegistryFormat) ||
      topics.some((topic) => topic.cluster === cluster && topic.usesRegistry)
    const fault = isUsed ? registryFault(cluster) : undefined
    return fault ? [{ path: `kafka.clusters.${name}`, message: `it ${fault}` }] : []
  })
  const warnings = topics
    .filter(({ topic, usesRegistry }) => topic.subject_strategy !== undefined && !usesRegistry)
    .map(({ name }) => ({
      path: `kafka.topics.${name}.subject_strategy`,
      message: "it has no effect, since the topic's formats need no schema registry",
    }))
  return { errors, warnings }
}
