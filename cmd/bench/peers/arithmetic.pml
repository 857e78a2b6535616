/* The four jugs of arithmetic.yaml. Every move is one step, and none is a no-op.
   They are shorts, since bytes and ints make more conflicts in the hash table and run slower.
   spin -a arithmetic.pml */
#define JUG(x,X) d_step { x != X -> x = X } :: d_step { x != 0 -> x = 0 }
#define POUR(x,y,Y) d_step { x != 0 && y != Y -> t = (x < Y-y -> x : Y-y); x = x-t; y = y+t; t = 0 }
#define A 41
#define B 53
#define C 67
#define D 71
short a, b, c, d;
byte t;
active proctype puzzle() {
  do
  :: JUG(a,A) :: JUG(b,B) :: JUG(c,C) :: JUG(d,D)
  :: POUR(a,b,B) :: POUR(a,c,C) :: POUR(a,d,D)
  :: POUR(b,a,A) :: POUR(b,c,C) :: POUR(b,d,D)
  :: POUR(c,a,A) :: POUR(c,b,B) :: POUR(c,d,D)
  :: POUR(d,a,A) :: POUR(d,b,B) :: POUR(d,c,C)
  od
}
