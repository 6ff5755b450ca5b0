; minimized, reaches 602db7d9
@g2 = global i8 urem
