import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from './bundle.js'

const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1']

/**
 * A throwaway certificate authority. `server` is valid for localhost, 127.0.0.1 and ::1, and `client` is named
 * `client`. Each has PEM text (`cert`, `key`) and files (`certFile`, `keyFile`). `issue` makes more.
 */
export function makeCertificates() {
  const folder = folderWith({ 'openssl.cnf': '[req]\ndistinguished_name = names\n[names]\n' })

  function create(name: string, args: string[], keyPassword?: string) {
    const [certFile, keyFile] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)]
    const protection = keyPassword ? ['-passout', `pass:${keyPassword}`] : ['-nodes']
    const request = ['req', '-config', 'openssl.cnf', '-x509', '-days', '2', '-subj', `/CN=${name}`]
    const output = ['-keyout', keyFile, '-out', certFile]
    execFileSync('openssl', [...request, ...newKey, ...protection, ...output, ...args], {
      cwd: folder,
      stdio: 'pipe',
    })
    return { cert: readFileSync(certFile, 'utf8'), key: readFileSync(keyFile, 'utf8'), certFile, keyFile }
  }

  const authority = create('test-ca', ['-addext', 'basicConstraints=critical,CA:TRUE'])

  function issue(
    name: string,
    { altNames = `DNS:${name}`, keyPassword }: { altNames?: string; keyPassword?: string } = {},
  ) {
    const signer = ['-CA', authority.certFile, '-CAkey', authority.keyFile]
    return create(name, [...signer, '-addext', `subjectAltName=${altNames}`], keyPassword)
  }

  return {
    ca: authority.cert,
    caFile: authority.certFile,
    server: issue('server', { altNames: 'DNS:localhost,IP:127.0.0.1,IP:::1' }),
    client: issue('client'),
    issue,
  }
}

export type Certificates = ReturnType<typeof makeCertificates>
