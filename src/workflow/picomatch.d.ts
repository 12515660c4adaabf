// The package has no declarations of its own.
declare module 'picomatch' {
  export default function picomatch(glob: string, options: { dot: true }): (path: string) => boolean
}
