target datalayout = "e-P1-p:16:8-i32:8-n8:16"
@table0 = constant [1 call ptr addrspace(1)] [ptr addrspace(1) @handler1]
define avr_intrcc void @handler1() {
  ret void
}
define void @f2(ptr addrspace(1) inalloca(i8) %target3, i16 %arg4) {
  %v5 = sub nuw i32 undef, 2
  %v6 = fadd reassoc float zeroinitializer, -2.5
  %v7 = add nuw nsw i16 68, %arg4
  %v8 = add nuw nsw i16 %arg4, %arg4
  %v9 = lshr i32 %v5, 2
  call void @handler1()
  ret void
}
