import { mapValues } from '../../../kernel/json.js'
import { paramNames } from '../../../matching/params.js'
import { type Category, usage } from './category.js'

export const grpcServices: Category = {
  path: 'grpc.targets',
  countKey: 'grpc_targets',
  searched: ['address'],
  items: ({ grpc }) =>
    mapValues(grpc.targets, ({ address, use_tls, reflection }, name) => ({
      description: `gRPC server at ${address}`,
      address,
      use_tls,
      reflection,
      example: usage('grpc healthcheck --target', name, []).example,
    })),
}

export const grpcMethods: Category = {
  path: 'grpc.templates',
  items: ({ grpc }) =>
    mapValues(
      grpc.templates,
      ({ description = null, target, service, method, metadata, message = null }, name) => ({
        description,
        target,
        service,
        method,
        ...usage('grpc call', name, paramNames([metadata, message])),
      }),
    ),
  details: async (name, context) =>
    (await import('../../../operations/grpc/describe.js')).describe(name, context),
}
