; minimized, reaches 602cfb1b
 u0x00000000000000p0xH3C00
