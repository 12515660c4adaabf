import { isUtf8 } from 'node:buffer'
import { type Json, type JsonObject, numberFromDigits, setOwn } from '../../../../kernel/json.js'
import { floatJson } from '../../../protobuf/floats.js'
import { Cursor } from '../varint.js'
import { decimalFrom } from './decimals.js'
import type { AvroType } from './schema.js'
import { clockOf } from './times.js'

/** An item such as null takes no bytes, so a message's length alone does not limit their number. */
const MOST_EMPTY_ITEMS = 100_000

export function readAvro(type: AvroType, bytes: Buffer): Json {
  const reader = new AvroReader(bytes)
  const value = reader.read(type)
  if (reader.remaining > 0) throw new Error('it has bytes beyond the end of its schema')
  return value
}

class AvroReader extends Cursor {
  private itemsLeft = this.remaining + MOST_EMPTY_ITEMS

  read(type: AvroType): Json {
    switch (type.kind) {
      case 'null':
        return null
      case 'boolean':
        return chosen([false, true], this.take(1).readUInt8(), 'a boolean')
      case 'int':
      case 'long': {
        const count = this.varint()
        return (
          clockOf(type)?.textOf(count) ??
          (typeof count === 'number' ? count : numberFromDigits(String(count)))
        )
      }
      case 'float':
        return floatJson(this.take(4).readFloatLE())
      case 'double': {
        const number = this.take(8).readDoubleLE()
        return Number.isFinite(number) ? number : String(number)
      }
      case 'string':
        return this.text()
      case 'bytes':
      case 'fixed': {
        const bytes = this.take(type.kind === 'fixed' ? type.size : this.count())
        return type.logicalType === 'decimal' ? decimalFrom(bytes, type.scale) : bytes.toString('base64')
      }
      case 'enum':
        return chosen(type.symbols, this.count(), type.name)
      case 'union':
        return this.read(chosen(type.branches, this.count(), 'a union'))
      case 'record': {
        const record: JsonObject = {}
        for (const field of type.fields) setOwn(record, field.name, this.read(field.type))
        return record
      }
      case 'array': {
        const items: Json[] = []
        this.eachItem(() => items.push(this.read(type.items)))
        return items
      }
      case 'map': {
        const map: JsonObject = {}
        this.eachItem(() => setOwn(map, this.text(), this.read(type.items)))
        return map
      }
    }
  }

  private text(): string {
    const bytes = this.take(this.count())
    if (!isUtf8(bytes)) throw new Error('a string is not UTF-8')
    return bytes.toString()
  }

  private eachItem(readItem: () => void): void {
    for (let count = this.count(); count !== 0; count = this.count()) {
      // A negative count is followed by the block's size.
      if (count < 0) this.count()
      this.itemsLeft -= Math.abs(count)
      if (this.itemsLeft < 0) throw new Error('it counts more items than it holds')
      for (let left = Math.abs(count); left > 0; left--) readItem()
    }
  }
}

function chosen<Choice>(choices: Choice[], index: number, owner: string): Choice {
  const choice = choices[index]
  if (choice === undefined) throw new Error(`${owner} has no choice number ${index}`)
  return choice
}
