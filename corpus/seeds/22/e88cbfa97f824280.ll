; minimized, reaches 602d9cfb
declare allocsize(u0x000000000000000000000000000
