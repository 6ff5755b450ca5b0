; minimized, reaches 61011209
target triple = "d"
