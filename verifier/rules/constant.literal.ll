@a = global float 1 ; error: constant.literal, mend: 1 => 1.0
@b = global i64 null ; error: constant.literal, mend: i64 => ptr
@c = global target("spirv.Image") zeroinitializer ; error: constant.literal, mend: zeroinitializer => poison
