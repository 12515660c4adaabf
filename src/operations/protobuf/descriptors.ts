// Types from what `protoc` writes, and what a server's reflection sends.
import protobuf, { type Root } from 'protobufjs'
import descriptor, { type IFileDescriptorProto } from 'protobufjs/ext/descriptor.js'

export type FileDescriptor = Omit<IFileDescriptorProto, 'dependency'> & { name: string; dependency: string[] }

export function fileDescriptorOf(bytes: Uint8Array): FileDescriptor {
  return descriptor.FileDescriptorProto.decode(bytes) as unknown as FileDescriptor
}

export function filesOfDescriptorSet(bytes: Uint8Array): FileDescriptor[] {
  return (descriptor.FileDescriptorSet.decode(bytes) as unknown as { file: FileDescriptor[] }).file
}

export function typesFromDescriptors(files: FileDescriptor[]): Root {
  for (const file of files) {
    // The library's JSON form of a `Struct` knows these fields only in camelCase.
    const value = file.package === 'google.protobuf' && file.messageType?.find(({ name }) => name === 'Value')
    for (const field of (value && value.field) || []) field.name = protobuf.util.jsonName(field.name ?? '')
    // Custom options say nothing about messages, and servers often leave out the files that they build on.
    file.extension = file.extension?.filter(({ extendee }) => !extendee?.startsWith('.google.protobuf.'))
  }
  return protobuf.Root.fromDescriptor({ file: files }, { keepCase: true })
}
