/** The same as in package.json, which the bundle cannot read. A test holds the two together. */
export const version = '1.2.0'
