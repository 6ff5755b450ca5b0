; minimized, reaches 3307abfe
target datalayout = "e-p:32:32:64:16-i16:8"
%0 = type { i8 }
@llvm.used = appending global [1 x ptr] [ptr @g1], section "llvm.metadata"
define void @0() {
  ret void
}
define void @1() {
  ret void
}
@0 = alias void (), ptr @1
define void @1() {
  ret void
}
define private void @f2(i32 range(i32 0, 1) %arg3, i32 %arg4) unnamed_addr hot {
entry:
  %v5 = getelementptr { <8 x i64>, i32, x86_fp80 }, ptr addrspace(1) null, i32 %arg4
  %v6 = atomicrmw volatile xchg ptr dso_local_equivalent @external7, ptr addrspace(16777215) null syncscope("a rather long scope name") seq_cst, align 4294967296
  %v8 = va_arg ptr null, i16
  store atomic float 0.0, ptr null release, align 1
  %v9 = ptrtoaddr ptr null to i16
  %v10 = bitcast <64 x i1> splat (i1 sub nsw (i1 ptrtoint (ptr @g1 to i1), i1 zeroinitializer)) to <2 x i32>
  ret void
}
define [1 x i32] @f11(<2 x i128> %arg12, half nofpclass(ninf pinf) %arg13) local_unnamed_addr personality ptr @__gxx_personality_v0 {
entry:
  %v14 = ptrtoaddr ptr null to i16
  invoke void @llvm.donothing() to label %ok16 unwind label %pad15
pad15:
  %caught17 = landingpad { ptr, i32 } cleanup catch ptr addrspacecast (ptr addrspace(77) @far18 to ptr) catch ptr null
  %v19 = load ptr, ptr null, !nonnull !20
  br label %ok16
ok16:
  ret [1 x i32] zeroinitializer
}
@g1 = global i32 zeroinitializer
declare void @external7()
declare i32 @__gxx_personality_v0(...)
declare void @llvm.donothing()
@far18 = external addrspace(77) global i8
!20 = !{}
