; minimized, reaches 330a03f2
target triple = "avr"
@table0 = constant [1 x ptr addrspace(1)] [ptr addrspace(1) @handler1]
define avr_signalcc void @handler1() addrspace(1) {
  ret void
}
define void @f2(ptr addrspace(1) %target3, i16 %arg4) {
  %v5 = select i1 true, i8 1, i8 0
  %v6 = fadd double +1.5e+2, 0.0
  %v7 = add i32 1
  %v8 = sdiv exact i16 %arg4, %arg4
  %v9 = sdiv exact i8 %v5, %v5
  call void @handler1()
  ret void
}
