; minimized, reaches 330952f2
target triple = "riscv64-unknown-linux-gnu"
define void @target0() {
  ret void
}
define ptr @f1() {
  ret ptr dso_local_equivalent @target0
}
@g2 = global i64 0, !dbg !6
define internal void @f7({} %arg8) unnamed_addr nobuiltin personality ptr @__C_specific_handler {
entry:
  notail call void @external9(ptr noundef null, target("riscv.vector.tuple", <vscale x 8 x i8>, 2) poison, i8 46)
  %v10 = notail call range(i1 1, 0) i1 @external11(i32 2)
  invoke void @external14() to label %next12 unwind label %pad13
pad13:
  %cleanup15 = cleanuppad within none [ptr null, i32 1]
  invoke void @external18() [ "funclet"(token %cleanup15), "custom"(i32 1) ] to label %next16 unwind label %pad17
pad17:
  %switch19 = catchswitch within %cleanup15 [label %handler20] unwind to caller
handler20:
  %catch21 = catchpad within %switch19 [i8 -1]
  %v22 = call ptr @llvm.eh.exceptionpointer.p0(token %catch21)
  %v23 = uitofp i64 -1 to fp128
  unreachable
next16:
  cleanupret from %cleanup15 unwind to caller
next12:
  ret void
}
!3 = !DIModule(scope: null, name: "module", includePath: "/include", file:, line: 12, configMacros: "-DX", apinotes: "notes", isDecl: true)
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!5 = distinct !DIGlobalVariable(name: "g", scope: !3, file:, line: 51, type: !4, isLocal: false, isDefinition: true, align: 64, linkageName: "_g")
!6 = !DIGlobalVariableExpression(var: !5, expr: !DIExpression(DW_OP_LLVM_fragment, 32, 32))
declare i32 @__C_specific_handler(...)
declare void @external9(ptr, target("riscv.vector.tuple", <vscale x 8 x i8>, 2), i8)
declare i1 @external11(i32)
declare void @external14()
declare void @external18()
declare ptr @llvm.eh.exceptionpointer.p0(token)
