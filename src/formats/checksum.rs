use crc::{CRC_32_ISO_HDLC, Crc, Table};

/// The CRC-32 of zip and PNG. Links and storage keys depend on it.
pub fn crc32(bytes: &[u8]) -> u32 {
    // One small table: faster crates add 16 KB of them to the download.
    static CRC: Crc<u32, Table<1>> = Crc::<u32, Table<1>>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
