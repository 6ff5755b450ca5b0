; minimized, reaches 61000e54
define {} @_f8.d61(i32 %arg9, i1 %v14) unnamed_addr {
entry:
  %v15 = call i32 asm sideeffect "mov $0, $1", "{x}^Y"()
  ret {} undef
}
