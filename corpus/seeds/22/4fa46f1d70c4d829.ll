; minimized, reaches 602d2ea3
 0xR3F80e1
