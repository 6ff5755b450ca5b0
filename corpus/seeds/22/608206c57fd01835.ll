; minimized, reaches 602e010a
define initializes((0
