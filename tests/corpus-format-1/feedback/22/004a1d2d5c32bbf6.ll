target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
%struct4 = type { i32, ptr }
@g0 = private externally_initialized global i64 0, no_sanitize_address, align 4096
define void @f1(i64 %arg2) local_unnamed_addr personality ptr @__gxx_personality_v0 {
entry:
  %v3 = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p1(ptr addrspace(1) zeroinitializer, i32 2, metadata !0)
  store { i32, %struct4 } { i32 0, %struct4 zeroinitializer }, ptr @g0, align 1
  br label %live5
unused6:
  %caught7 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught7
live5:
  invoke void @external12() to label %ok9 unwind label %pad10
pad10:
  %caught11 = landingpad { ptr, i32 } cleanup catch ptr getelementptr nuw (i8, ptr @g13, i32 -1)
  %v14 = call <8 x i64> @llvm.vector.insert.8xi64.v2i64(<8 x i64> poison, <2 x i64> zeroinitializer, i64 2)
  unreachable
ok9:
  ret void
}
declare i32 @__gxx_personality_v0(...)
declare i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p1(ptr addrspace(1), i32, metadata)
declare void @external12()
@g13 = global i32 0
declare <8 x i64> @llvm.vector.insert.8xi64.v2i64(<8 x i64>, <2 x i64>, i64)
!0 = !{}
