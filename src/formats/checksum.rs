//! The checksum that links and the saves use.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

/// Returns the CRC-32 that zip and PNG use. Links and storage keys depend on this choice.
pub fn crc32(bytes: &[u8]) -> u32 {
    // One small table is enough. Faster crates add 16 KB of tables to the download.
    static CRC: Crc<u32, Table<1>> = Crc::<u32, Table<1>>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
