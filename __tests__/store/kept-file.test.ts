import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { FolderFileStore } from '../../src/store/file-store.js'
import { keepFile } from '../../src/store/kept-file.js'
import { folderWith } from '../support/bundle.js'
import { Masker } from '../../src/secrets/masker.js'

test.each(['plain-secret', 'geheimes-paßwort'])(
  'a binary file that holds %s is not stored',
  async (secret) => {
    const workingDirectory = folderWith()
    const context = {
      files: new FolderFileStore(folderWith()),
      secrets: new Masker(),
      place: { workingDirectory },
    }
    context.secrets.add(secret)
    const isStored = async (text: string) => {
      const content = Buffer.concat([
        Buffer.from([0, 0xff, 0xe2, 0x82]),
        Buffer.from(text),
        Buffer.from([0x80]),
      ])
      const { digest, withheld } = await keepFile(context, join(workingDirectory, 'app.bin'), content)
      return [!withheld, (await context.files.get(digest)) !== undefined]
    }
    expect(await isStored(secret)).toEqual([false, false])
    expect(await isStored(secret.slice(1))).toEqual([true, true])
  },
)
