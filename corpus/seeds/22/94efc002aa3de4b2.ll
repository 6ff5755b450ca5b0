; minimized, reaches 61000f9b
define void @f0() {
  %1 = call ptr asm "", "=&r, 0, 0"()
}
