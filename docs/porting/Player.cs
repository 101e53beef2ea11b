// Hangtime's running and jumping, for Unity 6.
// Add it to a sprite that has a BoxCollider2D. The arrow keys run, and Space jumps.
using UnityEngine;
using UnityEngine.InputSystem;

[RequireComponent(typeof(Rigidbody2D))]
public class Player : MonoBehaviour
{
    const float TileSize = 1f;  // The size of your game's tiles, in world units.
    const float Scale = TileSize / 32f;

    // The preset "standard", in Hangtime's pixels and seconds.
    // You can change these in the Inspector while the game runs.
    [SerializeField] float maxSpeed = 320f * Scale;
    [SerializeField] float accel = 2000f * Scale;
    [SerializeField] float decel = 2600f * Scale;
    [SerializeField] float jumpHeight = 96f * Scale;
    [SerializeField] [Min(0.01f)] float jumpTimeUp = 0.35f;
    [SerializeField] [Min(0.01f)] float jumpTimeDown = 0.28f;
    [SerializeField] float coyoteTime = 0.1f;
    [SerializeField] float jumpBuffer = 0.12f;
    [SerializeField] float jumpCut = 0.45f;
    [SerializeField] float turnBoost = 1.5f;
    [SerializeField] float airAccel = 0.65f;
    [SerializeField] float airDecel = 0.65f;
    [SerializeField] float apexZone = 0.15f;
    [SerializeField] [Min(0.05f)] float apexGravity = 0.5f;
    [SerializeField] float apexAccel = 1.1f;
    [SerializeField] float apexSpeed = 1.1f;
    [SerializeField] float maxFallSpeed = 900f * Scale;

    // The hang at the top would make a jump this many times slower and higher.
    float HangExtra => 1 / apexGravity - 1;
    float Slower => 1 + HangExtra * apexZone;
    float Higher => 1 + HangExtra * apexZone * apexZone;

    // These make up for that, so the jump has the height and the times above.
    // They are worked out on every use, so that a change in the Inspector applies at once.
    float LaunchSpeed => 2 * jumpHeight / Higher * Slower / jumpTimeUp;
    float LandingSpeed => 2 * jumpHeight / Higher * Slower / jumpTimeDown;
    float GravityUp => LaunchSpeed * Slower / jumpTimeUp;
    float GravityDown => LandingSpeed * Slower / jumpTimeDown;

    const int LongAgo = 1000000;

    Rigidbody2D body;
    InputAction moveAction;
    InputAction jumpAction;
    ContactFilter2D floors;
    ContactFilter2D ceilings;

    Vector2 velocity;
    float push;  // From -1 (left) to 1 (right).
    int ticksSinceFloor = LongAgo;
    int ticksSincePress = LongAgo;
    bool hasNewPress;
    bool hasJustJumped;
    bool isFullJump;  // In a jump that nothing has cut short.

    void Start()
    {
        body = GetComponent<Rigidbody2D>();
        body.gravityScale = 0;  // This script has its own gravity.
        body.freezeRotation = true;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        body.collisionDetectionMode = CollisionDetectionMode2D.Continuous;
        // With friction, a player who pushes into a wall would stick to it.
        body.sharedMaterial = new PhysicsMaterial2D { friction = 0 };

        // The direction in which a surface faces, in degrees: 90 is up, and 270 is down.
        floors.SetNormalAngle(45, 135);
        ceilings.SetNormalAngle(225, 315);

        moveAction = InputSystem.actions.FindAction("Move");
        jumpAction = InputSystem.actions.FindAction("Jump");
    }

    void Update()
    {
        // A press lasts for one frame, and some frames have no FixedUpdate. So keep it.
        if (jumpAction.WasPressedThisFrame())
            hasNewPress = true;
    }

    // Half of the change in speed comes before Unity moves the body, and half after it.
    // With all of it before, jumps would be too low and stops too short.
    void FixedUpdate()
    {
        FinishLastTick();
        push = ReadPush();
        CountTicks();
        TryToJump();
        TryToCutJump();
        Accelerate(Time.fixedDeltaTime / 2);
        body.linearVelocity = velocity;
    }

    // The Move action shortens a diagonal, so holding Up or Down would slow the run. Undo that.
    float ReadPush()
    {
        Vector2 move = moveAction.ReadValue<Vector2>();
        float longest = Mathf.Max(Mathf.Abs(move.x), Mathf.Abs(move.y));
        return longest > 0 ? move.x / longest * move.magnitude : 0;
    }

    void FinishLastTick()
    {
        velocity = body.linearVelocity;  // A wall, a floor or a ceiling may have stopped the body.
        if (IsOnFloor() || body.IsTouching(ceilings))
            isFullJump = false;
        Accelerate(Time.fixedDeltaTime / 2);
    }

    void CountTicks()
    {
        ticksSinceFloor += 1;
        if (IsOnFloor())
            ticksSinceFloor = 0;
        ticksSincePress += 1;
        if (hasNewPress)
            ticksSincePress = 0;
        hasNewPress = false;
    }

    void TryToJump()
    {
        // Coyote time forgives a late press. The jump buffer forgives an early one.
        bool canJump = ticksSinceFloor <= Mathf.Round(coyoteTime / Time.fixedDeltaTime);
        bool wantsJump = ticksSincePress <= Mathf.Round(jumpBuffer / Time.fixedDeltaTime);
        hasJustJumped = canJump && wantsJump;
        if (hasJustJumped)
        {
            velocity.y = LaunchSpeed;  // In Unity, y grows upward.
            isFullJump = true;
            // One press or one ledge never gives two jumps.
            ticksSinceFloor = LongAgo;
            ticksSincePress = LongAgo;
        }
    }

    void TryToCutJump()
    {
        bool isLetGo = !jumpAction.IsPressed();
        if (isFullJump && IsRising() && isLetGo && jumpCut < 1)
        {
            velocity.y *= jumpCut;
            isFullJump = false;
        }
    }

    void Accelerate(float time)
    {
        float target = push * maxSpeed;
        if (IsHanging())
            target *= apexSpeed;
        velocity.x = Mathf.MoveTowards(velocity.x, target, RunRate(target) * time);
        velocity.y -= CurrentGravity() * time;
        velocity.y = Mathf.Max(velocity.y, -maxFallSpeed);
    }

    float RunRate(float target)
    {
        if (velocity.x * target < 0)
            return accel * turnBoost * Grip(airAccel);
        if (Mathf.Abs(velocity.x) < Mathf.Abs(target))
            return accel * Grip(airAccel);
        if (push != 0 && IsInAir())
            return 0;  // Extra speed stays while the player pushes along it.
        return decel * Grip(airDecel);
    }

    float Grip(float shareInAir)
    {
        if (IsHanging())
            return shareInAir * apexAccel;
        return IsInAir() ? shareInAir : 1;
    }

    float CurrentGravity()
    {
        float pull = IsRising() ? GravityUp : GravityDown;
        return IsHanging() ? pull * apexGravity : pull;
    }

    bool IsHanging()
    {
        float fullSpeed = IsRising() ? LaunchSpeed : LandingSpeed;
        return isFullJump && Mathf.Abs(velocity.y) < fullSpeed * apexZone;
    }

    // The physics can still report the floor for one tick after a jump.
    bool IsOnFloor() => body.IsTouching(floors) && !hasJustJumped;

    bool IsInAir() => ticksSinceFloor > 0;

    bool IsRising() => velocity.y > 0;
}
