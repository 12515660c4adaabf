// The format is in section 4 of https://www.sqlite.org/fileformat2.html.
export const WAL_HEADER_BYTES = 32
const FRAME_HEADER_BYTES = 24
const MAGIC = 0x377f0682

/** The database as it is once the log's committed transactions are in it. sql.js cannot read a log itself. */
export function withWalApplied(database: Buffer, wal: Buffer): Buffer {
  const { pageBytes, frames, pageCount } = committedFrames(wal)
  if (frames.length === 0) return database
  const merged = Buffer.alloc(pageCount * pageBytes)
  database.copy(merged)
  for (const frame of frames) {
    const page = frame.readUInt32BE(0)
    if (page <= pageCount) frame.copy(merged, (page - 1) * pageBytes, FRAME_HEADER_BYTES)
  }
  return merged
}

/** As in SQLite's own recovery, the log ends at the first frame whose salt or running checksum is wrong. */
function committedFrames(wal: Buffer): { pageBytes: number; frames: Buffer[]; pageCount: number } {
  const isLog = wal.length >= WAL_HEADER_BYTES && (wal.readUInt32BE(0) & ~1) === MAGIC
  if (!isLog) return { pageBytes: 0, frames: [], pageCount: 0 }
  const pageBytes = wal.readUInt32BE(8)
  const frameBytes = FRAME_HEADER_BYTES + pageBytes
  const checksum = new Checksum(wal.readUInt32BE(0) === MAGIC)
  const frames: Buffer[] = []
  let commit = { frameCount: 0, pageCount: 0 }
  const isSound = checksum.add(wal.subarray(0, 24)).matches(wal, 24)
  for (let offset = WAL_HEADER_BYTES; isSound && offset + frameBytes <= wal.length; offset += frameBytes) {
    const frame = wal.subarray(offset, offset + frameBytes)
    checksum.add(frame.subarray(0, 8)).add(frame.subarray(FRAME_HEADER_BYTES))
    if (!frame.subarray(8, 16).equals(wal.subarray(16, 24)) || !checksum.matches(frame, 16)) break
    frames.push(frame)
    const pageCount = frame.readUInt32BE(4)
    if (pageCount > 0) commit = { frameCount: frames.length, pageCount }
  }
  return { pageBytes, frames: frames.slice(0, commit.frameCount), pageCount: commit.pageCount }
}

class Checksum {
  private first = 0
  private second = 0

  constructor(private readonly isLittleEndian: boolean) {}

  add(bytes: Buffer): this {
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    for (let offset = 0; offset + 8 <= bytes.length; offset += 8) {
      this.first = (this.first + words.getUint32(offset, this.isLittleEndian) + this.second) >>> 0
      this.second = (this.second + words.getUint32(offset + 4, this.isLittleEndian) + this.first) >>> 0
    }
    return this
  }

  matches(bytes: Buffer, offset: number): boolean {
    return bytes.readUInt32BE(offset) === this.first && bytes.readUInt32BE(offset + 4) === this.second
  }
}
