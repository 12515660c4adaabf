import { type Config, defaultCluster } from '../../../config/config.js'
import { mapValues } from '../../../kernel/json.js'
import { paramNames } from '../../../matching/params.js'
import { sqlParamNames } from '../../../operations/database/statement.js'
import { dialectOfTemplate } from '../../../operations/database/target.js'
import { starred } from '../../../secrets/masker.js'
import { type Category, usage } from './category.js'
import { grpcMethods, grpcServices } from './grpc.js'
import { mockHttpStubs } from './mocks.js'
import { logSources } from './logs.js'

export const categories: Record<string, Category> = {
  services: {
    path: 'services',
    items: ({ services }) =>
      mapValues(services, ({ base_url: url, health_path }, name) => ({
        base_url: starred(url),
        ...usage('check ready --service', name, []),
        ...(health_path && { health_path }),
      })),
  },
  'http-templates': {
    path: 'templates',
    items: ({ templates }) =>
      mapValues(templates, ({ description = null, method, service, path, headers, body = null }, name) => ({
        description,
        method,
        service,
        path,
        ...usage('http call', name, paramNames([path, headers, body])),
      })),
  },
  'kafka-patterns': {
    path: 'kafka.patterns',
    items: (config) =>
      mapValues(config.kafka.patterns, ({ description = null, topic, match, cluster }, name) => ({
        description,
        topic,
        ...usage('kafka assert --pattern', name, paramNames(match), ' --timeout 10'),
        ...(match && { match }),
        ...(config.major === 3 && formatsOf(config, topic, cluster)),
      })),
  },
  'db-templates': {
    path: 'database.templates',
    items: (config) =>
      mapValues(config.database.templates, ({ description = null, sql, connection, mode }, name) => ({
        description,
        sql,
        ...usage(
          mode === 'write' ? 'db execute --write --template' : 'db query --template',
          name,
          sqlParamNames(sql, dialectOfTemplate(config, connection)),
        ),
        ...(connection && { connection }),
        ...((config.major > 1 || mode === 'write') && { mode }),
      })),
  },
  'mock-http-stubs': mockHttpStubs,
  'log-sources': logSources,
  'grpc-services': grpcServices,
  'grpc-methods': grpcMethods,
}

function formatsOf({ kafka }: Config, topic: string, cluster = defaultCluster(kafka)) {
  const { clusters, topics } = kafka
  const inherited = cluster === undefined ? undefined : clusters[cluster]
  return {
    cluster: cluster ?? null,
    value_format: topics[topic]?.value_format ?? inherited?.value_format ?? 'json',
    key_format: topics[topic]?.key_format ?? inherited?.key_format ?? 'string',
  }
}
