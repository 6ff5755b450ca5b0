; reaches b9b23171
define void @f0(<4 x i32> %arg1, float %arg2, <1 x double> %arg3) {
entry:
  %v4 = va_arg ptr null, i1
  %v5 = ptrtoint ptr null to i32
  call void asm sideeffect externally_initialized  inteldialect "", "*m"(ptr elementtype(i64) null)
  %v6 = atomicrmw fadd ptr ptrauth (ptr null, i32 2, i64 0, ptr null), <4 x half> poison release
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr getelementptr inrange(0, 8) ([2 x { i32, i8 }], ptr @g7, i32 0, i64 1, i32 1), i64 8), "noundef"(i32 %v5) ]
  unreachable
}
declare void @llvm.assume(i1)
@g7 = global [2 x { i32, i8 }] zeroinitializer
