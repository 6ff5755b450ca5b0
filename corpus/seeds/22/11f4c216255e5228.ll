; minimized, reaches 3309f660
define void @f0() {
  cleanuppad
