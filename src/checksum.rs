use crc::{CRC_32_ISO_HDLC, Crc};

/// The CRC-32 of zip and PNG. Its table is the small one, since the web starter has to download it.
pub fn crc32(bytes: &[u8]) -> u32 {
    static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC_32.checksum(bytes)
}
