; reaches b9b47397
target triple = "s390x-ibm-linux"
define private dso_local i256 @f0(i32 %arg1, target("spirv.Image", float, 1) noundef %arg2) {
entry:
  %v3 = fcmp oge float 1.0e+3
  %v4 = va_arg ptr null, i32
  call void asm inteldialect "", "=*m"(ptr elementtype(<{ double, ptr addrspace(3) }>) null)
  unreachable
}
