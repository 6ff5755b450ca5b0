; reaches b9b2db46
target datalayout = "e-P1-p:16:8-i32:8-n8:16"
@table0 = constant [1 x ptr addrspace(1)] zeroinitializer
define void @handler1() {
  ret void
}
define void @f2(ptr addrspace(1) %target3, i16 initializes((0, 2, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4, i16 initializes((0, 2), (3, 8)) %arg4), (3, 8)) %arg4) {
  %v5 = fneg float 0x7FF0000000000000
  call void @handler1()
  ret void
}
