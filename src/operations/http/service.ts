import { type Config, named } from '../../config/config.js'
import { parseUrl } from './url.js'

export const DEFAULT_TIMEOUT_SECONDS = 10

export function serviceNamed({ services, defaults }: Config, name: string, at?: string) {
  const service = named(services, name, { noun: 'service', at, detail: { service: name } })
  return {
    baseUrl: parseUrl(service.base_url, `the base_url of "${name}"`),
    healthPath: service.health_path || '/',
    timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
  }
}
