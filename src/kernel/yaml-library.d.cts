import type * as library from 'yaml'

declare function yaml(): typeof library
export = yaml
