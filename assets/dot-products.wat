;; The embedded index's inner loop: one 16-bit query against many 8-bit rows, sixteen dimensions at a time.
(module
  (import "arena" "memory" (memory 1))

  ;; $slots holds $count row addresses, and each is replaced by its score. A row is $width bytes, then its f32 scale.
  (func (export "score") (param $query i32) (param $width i32) (param $slots i32) (param $count i32)
    (local $last i32) (local $row i32) (local $rowEnd i32) (local $at i32)
    (local $low v128) (local $high v128)
    (local.set $last (i32.add (local.get $slots) (i32.shl (local.get $count) (i32.const 2))))
    (loop $rows
      (local.set $row (i32.load (local.get $slots)))
      (local.set $rowEnd (i32.add (local.get $row) (local.get $width)))
      (local.set $at (local.get $query))
      (local.set $low (v128.const i32x4 0 0 0 0))
      (local.set $high (v128.const i32x4 0 0 0 0))
      (loop $dimensions
        (local.set $low (i32x4.add (local.get $low)
          (i32x4.dot_i16x8_s (v128.load8x8_s (local.get $row)) (v128.load (local.get $at)))))
        (local.set $high (i32x4.add (local.get $high)
          (i32x4.dot_i16x8_s (v128.load8x8_s offset=8 (local.get $row)) (v128.load offset=16 (local.get $at)))))
        (local.set $at (i32.add (local.get $at) (i32.const 32)))
        (br_if $dimensions (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 16))) (local.get $rowEnd))))
      (local.set $low (i32x4.add (local.get $low) (local.get $high)))
      (f32.store (local.get $slots)
        (f32.mul (f32.load (local.get $rowEnd))
          (f32.convert_i32_s (i32.add
            (i32.add (i32x4.extract_lane 0 (local.get $low)) (i32x4.extract_lane 1 (local.get $low)))
            (i32.add (i32x4.extract_lane 2 (local.get $low)) (i32x4.extract_lane 3 (local.get $low)))))))
      (br_if $rows (i32.lt_u (local.tee $slots (i32.add (local.get $slots) (i32.const 4))) (local.get $last))))))
