; reaches b9b4a1ed b9b4a206 b9b4a33f
define internal range(i32 -1, 0) i32 @f0(target("spirv.Image", i8) inreg %arg1) unnamed_addr personality ptr @rust_eh_personality !kcfi_type !2 {
entry:
  %v3 = va_arg ptr null, fp128
  %v4 = call i1 @llvm.experimental.widenable.condition()
  br label %live5
orphan6:
  %nothing7 = phi i32
  unreachable
live5:
  invoke void @external11() to label %ok9 unwind label %pad8, !prof !12
pad8:
  %caught10 = landingpad { ptr, i32 } filter [1 x ptr] [ptr @g13]
  store atomic ptr null, ptr null, align 4, !nosanitize !14
  br label %ok9
ok9:
  ret i32 1
}
declare i32 @rust_eh_personality(...)
!2 = !{i32 7}
declare i1 @llvm.experimental.widenable.condition()
declare void @external11()
!12 = !{!"branch_weights", !"expected", i32 5, i32 6}
@g13 = global i32 zeroinitializer
!14 = !{}
