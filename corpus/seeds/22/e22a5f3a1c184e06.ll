; minimized, reaches 3309ee41
define ptr @f19() {
  cleanupret from %cleanup26 unwind to 
