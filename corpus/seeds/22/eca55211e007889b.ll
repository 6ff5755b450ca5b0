; minimized, reaches 3309ff7c
define void @branch() {
  callbr void asm "jz ${1:l}", ""() [ "clang.arc.attachedcall"() ] to label %return []
return:
}
