/* The ten pancakes of permute.yaml, four bits each. Every flip is one unrolled step.
   spin -a permute.pml */
#define S(x,y) t = x; x = y; y = t
unsigned a:4 = 0, b:4 = 1, c:4 = 2, d:4 = 3, e:4 = 4, f:4 = 5, g:4 = 6, h:4 = 7, i:4 = 8, j:4 = 9;
hidden byte t;
active proctype puzzle() {
  do
  :: d_step { S(a,b) }
  :: d_step { S(a,c) }
  :: d_step { S(a,d); S(b,c) }
  :: d_step { S(a,e); S(b,d) }
  :: d_step { S(a,f); S(b,e); S(c,d) }
  :: d_step { S(a,g); S(b,f); S(c,e) }
  :: d_step { S(a,h); S(b,g); S(c,f); S(d,e) }
  :: d_step { S(a,i); S(b,h); S(c,g); S(d,f) }
  :: d_step { S(a,j); S(b,i); S(c,h); S(d,g); S(e,f) }
  od
}
