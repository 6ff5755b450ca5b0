@a = global float 1 ; error: constant.literal, fix: 1 => 1.0
@b = global i64 null ; error: constant.literal, fix: i64 => ptr
@c = global target("spirv.Image") zeroinitializer ; error: constant.literal, fix: zeroinitializer => poison
