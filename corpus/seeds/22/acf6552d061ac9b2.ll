; minimized, reaches 61cac2e6 61cac2ef
define i8 @f0() personality ptr null {
entry:
  indirectbr ptr blockaddress(@f0, %landing5), []
landing5:
  %0 = cleanuppad within none []
  ret i8 0
}
