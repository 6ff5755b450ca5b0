; minimized, reaches 3309ed5b
define i1 @f11() {
  cleanupret 
