; minimized, reaches 61785a61
target triple = "x86_64-unknown-uefi"
%struct1 = type {}
@g0 = addrspace(3) global %struct1 zeroinitializer, !absolute_symbol !{}
